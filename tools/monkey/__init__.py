"""A package, so that the processes of a hosted table do not each load the monkey again."""
