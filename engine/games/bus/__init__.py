"""The parts of Ride the Bus. The game itself is ride_the_bus.py."""
