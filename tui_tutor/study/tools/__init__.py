"""The labs and the calculator, opened apart from any lesson."""
