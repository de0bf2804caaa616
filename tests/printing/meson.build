# Printing, against a mock of the print portal.
