"""`locked.py PATH COMMAND...` runs the command once no other holds that path. macOS has no `flock` command."""

import fcntl
import os
import subprocess
import sys

fcntl.flock(os.open(sys.argv[1], os.O_RDONLY), fcntl.LOCK_EX)
try:
    sys.exit(subprocess.call(sys.argv[2:]))
except KeyboardInterrupt:
    sys.exit(130)
