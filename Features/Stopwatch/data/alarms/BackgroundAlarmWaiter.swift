import CoreDomain

/// Runs the `ring` command in the background. Holding a lock is what makes a process the waiting
/// one, so a kill or a reboot frees the post at once.
struct BackgroundAlarmWaiter: AlarmWaiter {
    private static let lockName = "stopwatch"
    private static let command = ["stopwatch", "ring"]

    let processes: any Processes

    func startUnlessWaiting() throws(Fault) -> Bool {
        guard let freePost = try takePost() else { return false }
        freePost.release()

        try processes.startInBackground(Self.command)
        return true
    }

    func takePost() throws(Fault) -> ProcessLock? {
        try processes.lock(named: Self.lockName)
    }
}
