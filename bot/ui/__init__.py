"""Embeds, controls and pictures: a view goes in, a message comes out."""
