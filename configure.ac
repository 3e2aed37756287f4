AC_PREREQ([2.69])
AC_INIT([dungeond], [2.0.0])
AC_CONFIG_SRCDIR([src/base/job.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

: "${CFLAGS=-g -O3}"
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])
PKG_INSTALLDIR

AC_ARG_ENABLE([daemon],
  [AS_HELP_STRING([--disable-daemon], [build only the library and dungeongen, without libmicrohttpd and libdeflate])],
  [], [enable_daemon=yes])
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])

PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11])
PKG_CHECK_MODULES([SODIUM], [libsodium >= 1.0.16])
dnl Only dungeongen links these two, to import rooms.
PKG_CHECK_MODULES([EXPAT], [expat >= 2.2])
PKG_CHECK_MODULES([ZLIB], [zlib >= 1.2.8])
AS_IF([test "$enable_daemon" = yes], [
  PKG_CHECK_MODULES([MICROHTTPD], [libmicrohttpd >= 0.9.71])
  PKG_CHECK_MODULES([DEFLATE], [libdeflate >= 1.9])])
PKG_CHECK_MODULES([CHECK], [check >= 0.13], [],
  [AC_MSG_WARN([without the Check library, "make check" will not build])])
AC_PATH_PROG([PYTHON], [python3], [python3])
AM_CONDITIONAL([DAEMON], [test "$enable_daemon" = yes])

dnl PROBE_FLAG(VARIABLE, FLAG) adds FLAG to VARIABLE if a program builds with it, and leaves CFLAGS alone.
AC_DEFUN([PROBE_FLAG], [
  AC_MSG_CHECKING([whether $CC accepts $2])
  user_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -Werror $2"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <string.h>]])],
    [AC_MSG_RESULT([yes]); $1="[$]$1 $2"], [AC_MSG_RESULT([no])])
  CFLAGS=$user_CFLAGS
])
PROJECT_CFLAGS="-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes"
PROBE_FLAG([PROJECT_CFLAGS], [-fvisibility=hidden])
PROBE_FLAG([PROJECT_CFLAGS], [-fstack-protector-strong])
PROBE_FLAG([PROJECT_CFLAGS], [-fstack-clash-protection])
PROBE_FLAG([PROJECT_LDFLAGS], [-Wl,-z,relro,-z,now])
AS_IF([test "$enable_werror" = yes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -Werror"])
AC_SUBST([PROJECT_CFLAGS])
AC_SUBST([PROJECT_LDFLAGS])

AC_CONFIG_FILES([Makefile api/dungeond.pc])
AC_OUTPUT
