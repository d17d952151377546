# The targets that play the real app end to end, measure it and photograph it.
