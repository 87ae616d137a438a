"""New charts for free play, races and the daily: a stock of them, and more on demand."""
