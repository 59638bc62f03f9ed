import sys

from okey_scenes.main import main

if __name__ == "__main__":
    sys.exit(main())
