configuration ECIESC {
    provides interface ECIES;
}
implementation {
    components MoteKeyBlockingC;
    ECIES = MoteKeyBlockingC;
}
