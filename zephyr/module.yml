name: motekey
build:
  cmake: ports/zephyr
  kconfig: ports/zephyr/Kconfig
