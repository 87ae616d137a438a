from django.contrib.auth.hashers import Argon2PasswordHasher


class LeanArgon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id. At Django's 100 MB a hash, a class signing in would take a gigabyte."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1
