"""What members and organisers are shown of a club, and keeping their screens up to date."""
