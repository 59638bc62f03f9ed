"""The rules of progress: results, pearls, looks, careers and the daily deal."""
