/** The wiring that ECCC, ECDSAC, ECDHC and ECIESC share. nesC drops the commands that no one calls. */
configuration MoteKeyBlockingC {
    provides interface ECC;
    provides interface ECDSA;
    provides interface ECDH;
    provides interface ECIES;
}
implementation {
    components MoteKeyBlockingP, MoteKeySeedC;
    ECC = MoteKeyBlockingP;
    ECDSA = MoteKeyBlockingP;
    ECDH = MoteKeyBlockingP;
    ECIES = MoteKeyBlockingP;
    MoteKeyBlockingP.MoteKeyRandom -> MoteKeySeedC;
}
