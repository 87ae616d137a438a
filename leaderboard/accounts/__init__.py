"""What happens to a whole player, across every feature: merge, rename, delete and export.

Each takes its locks in this order, as a claim, a finish and a curator's act do:

1. the account
2. attempts
3. the guest
4. races and then events, by id
5. sprints
6. boards, by chart
7. sprint boards, by key
"""
