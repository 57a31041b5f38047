import pytest

from tests.lan.office import Office, can_degrade, can_seal


@pytest.fixture
def office(tmp_path, templates):
    """Laptops on one network: in namespaces if this system allows, or else on loopback."""
    office = Office(tmp_path, templates)
    yield office
    office.close()
    for program in office.programs:
        print(program.story(), program.complaints(), sep="\n")
    assert not [program.label for program in office.programs if program.complaints()]


@pytest.fixture
def sealed_office(request):
    """For what only separate network stacks can show."""
    if not can_seal():
        pytest.skip("needs network namespaces")
    return request.getfixturevalue("office")


@pytest.fixture
def wifi_office(request):
    """For laptops whose packets are delayed or lost."""
    if not can_degrade():
        pytest.skip("needs network namespaces and tap devices")
    return request.getfixturevalue("office")
