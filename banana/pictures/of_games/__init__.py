"""The pictures that devices, games, runs and evidence show of themselves."""
