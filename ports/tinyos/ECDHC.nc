configuration ECDHC {
    provides interface ECDH;
}
implementation {
    components MoteKeyBlockingC;
    ECDH = MoteKeyBlockingC;
}
