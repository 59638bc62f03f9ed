"""The release number. The build reads it from here."""

VERSION = "1.1.0"
