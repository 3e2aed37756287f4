# Compiles the parts of the dependencies that the project calls. Their configure scripts would take longer than that.
sources := build/dist/sources
jansson := $(sources)/jansson/src
sodium := $(sources)/libsodium/src/libsodium
expat := $(sources)/expat/expat/lib
zlib := $(sources)/zlib

jansson_files := dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value
sodium_files := sodium/codecs sodium/runtime sodium/utils randombytes/randombytes \
	randombytes/sysrandom/randombytes_sysrandom crypto_hash/sha256/cp/hash_sha256_cp \
	crypto_stream/chacha20/stream_chacha20 crypto_stream/chacha20/ref/chacha20_ref \
	crypto_shorthash/siphash24/ref/shorthash_siphash24_ref
expat_files := xmlparse xmlrole xmltok
zlib_files := adler32 crc32 inffast inflate inftrees zutil

library_dependencies := $(jansson_files:%=$(out)/jansson/%.o) $(sodium_files:%=$(out)/sodium/%.o) $(out)/sodium/core.o
command_dependencies := $(expat_files:%=$(out)/expat/%.o) $(zlib_files:%=$(out)/zlib/%.o)

generated := $(out)/include
dependency_headers := $(addprefix $(generated)/,jansson_config.h jansson_private_config.h sodium/version.h expat_config.h)
dependency_includes := -DSODIUM_STATIC -DXML_STATIC \
	$(addprefix -isystem ,$(generated) $(jansson) $(sodium)/include $(sodium)/include/sodium $(expat) $(zlib))

settings := packaging/build.mk packaging/dependencies.mk $(filter packaging/targets/%,$(MAKEFILE_LIST))
compile_dependency = mkdir -p $(@D) && $(CC) $(CFLAGS) $(FILE_CFLAGS) $(DEPENDENCY_CFLAGS) $(dependency_includes) \
	-w -c $< -o $@

# Every call runs in the "C" locale, so jansson need not ask for the decimal point.
$(generated)/jansson_config.h: $(jansson)/jansson_config.h.in
	mkdir -p $(@D)
	sed 's/@json_inline@/inline/; s/@json_have_localeconv@/0/; s/@json_have_[a-z_]*@/1/' $< >$@

$(generated)/jansson_private_config.h:
	mkdir -p $(@D)
	printf '#define HAVE_%s 1\n' STDINT_H UNISTD_H FCNTL_H OPEN CLOSE READ ATOMIC_BUILTINS >$@

$(out)/jansson/%.o: $(jansson)/%.c $(settings) $(dependency_headers)
	$(compile_dependency) -DHAVE_CONFIG_H

$(generated)/sodium/version.h: $(sources)/libsodium/builds/msvc/version.h
	mkdir -p $(@D)
	cp $< $@

sodium_flags := -DCONFIGURED=1 -D_GNU_SOURCE -fno-strict-aliasing -fwrapv

$(out)/sodium/%.o: $(sodium)/%.c $(settings) $(dependency_headers)
	$(compile_dependency) $(sodium_flags)

# sodium_init would draw in every algorithm that has several implementations, to choose among them.
$(out)/sodium/core.c: $(sodium)/sodium/core.c
	mkdir -p $(@D)
	sed '/_pick_best_implementation();/{/chacha20/!d}' $< >$@

$(out)/sodium/core.o: $(out)/sodium/core.c $(settings) $(dependency_headers)
	$(compile_dependency) $(sodium_flags)

$(generated)/expat_config.h:
	mkdir -p $(@D)
	printf '#define %s\n' 'BYTEORDER __BYTE_ORDER__' 'XML_DTD 1' 'XML_NS 1' 'XML_GE 1' 'XML_CONTEXT_BYTES 1024' >$@
	printf '#ifndef _WIN32\n#define XML_DEV_URANDOM\n#endif\n' >>$@

$(out)/expat/%.o: $(expat)/%.c $(settings) $(dependency_headers)
	$(compile_dependency)

$(out)/zlib/%.o: $(zlib)/%.c $(settings)
	$(compile_dependency)
