/** The split-phase interfaces, for one client: `components new MoteKeyTasksC();`. */
generic configuration MoteKeyTasksC() {
    provides interface SplitECDSA;
    provides interface SplitECDH;
    provides interface SplitECIES;
}
implementation {
    enum { ID = unique("MoteKeyTasksC") };
    components MoteKeyTasksP, MoteKeyTasksWiringC;
    SplitECDSA = MoteKeyTasksP.SplitECDSA[ID];
    SplitECDH = MoteKeyTasksP.SplitECDH[ID];
    SplitECIES = MoteKeyTasksP.SplitECIES[ID];
}
