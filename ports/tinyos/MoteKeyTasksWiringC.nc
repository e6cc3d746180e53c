/** What must be wired once, however many instances of MoteKeyTasksC there are. */
configuration MoteKeyTasksWiringC {}
implementation {
    components MoteKeyTasksP, MoteKeySeedC;
    MoteKeyTasksP.MoteKeyRandom -> MoteKeySeedC;
}
