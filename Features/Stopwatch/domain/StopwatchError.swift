import CoreDomain

enum StopwatchError: FeatureError {
    /// The action does not fit the status.
    case wrongStatus(StopwatchName, Reading.Status)
    case countdownIsDone(StopwatchName)
    case countdownWasReset(StopwatchName)
    case inUse(StopwatchName)
    case unknown(StopwatchName)
    case mainStays
    case invalidName
    case invalidLength(String)
    case fault(Fault)
}

extension Reading {
    /// The guard that every action starts with.
    func require(_ needed: Status) throws(StopwatchError) {
        guard !isDone else { throw .countdownIsDone(id) }
        guard status == needed else { throw .wrongStatus(id, status) }
    }
}
