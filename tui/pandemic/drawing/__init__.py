"""All that stands beside the map: cards, hands, tracks and the pages of help."""
