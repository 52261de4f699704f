"""Imports the XML of GAIA, a Unity asset for teaching: state machines, behaviour trees and agents."""
