#!/usr/bin/env python
from summandum_site.command import main

if __name__ == "__main__":
    main()
