"""What makes frozen values quick enough for a Pi Zero's lights."""
