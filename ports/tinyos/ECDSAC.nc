configuration ECDSAC {
    provides interface ECDSA;
}
implementation {
    components MoteKeyBlockingC;
    ECDSA = MoteKeyBlockingC;
}
