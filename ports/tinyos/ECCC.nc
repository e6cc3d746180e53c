configuration ECCC {
    provides interface ECC;
}
implementation {
    components MoteKeyBlockingC;
    ECC = MoteKeyBlockingC;
}
