/** The one random source: an HMAC-DRBG, which gives nothing until it has a seed. */
module MoteKeySeedC {
    provides interface MoteKeySeed;
    provides interface MoteKeyRandom;
}
implementation {
    mk_drbg drbg;

    command error_t MoteKeySeed.set(const uint8_t *seed, uint8_t length) {
        return mk_drbg_init(&drbg, seed, length, NULL, 0) == MK_OK ? SUCCESS : EINVAL;
    }

    command mk_rng MoteKeyRandom.source() {
        mk_rng rng = {mk_drbg_fill, &drbg};
        return rng;
    }
}
