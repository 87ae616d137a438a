from game.kakuro.puzzlink import write_address

__all__ = ["write_address"]
