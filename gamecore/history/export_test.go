package history

// Samples lets a test that replays a game, and so imports its rules, open the entries of a version.
var Samples = samples
