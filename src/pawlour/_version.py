"""The version of Pawlour."""

VERSION = "0.1.0"
