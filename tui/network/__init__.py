"""What people see of the network: its troubles in words, the doctor, and the list of tables."""
