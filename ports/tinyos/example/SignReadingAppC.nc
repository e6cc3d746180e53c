configuration SignReadingAppC {}
implementation {
    components SignReadingC, MainC, LedsC, ECCC, new MoteKeyTasksC();
    SignReadingC.Boot -> MainC;
    SignReadingC.Leds -> LedsC;
    SignReadingC.ECC -> ECCC;
    SignReadingC.SplitECDSA -> MoteKeyTasksC;
}
