"""Campaigns played in the browser."""
