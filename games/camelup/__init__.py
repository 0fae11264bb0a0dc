"""Camel Up, by Steffen Bogen."""
