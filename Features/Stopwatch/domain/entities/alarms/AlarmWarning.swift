import CoreDomain

/// Something that the user should know about ringing. The countdown itself is not affected.
enum AlarmWarning: Equatable, Sendable {
    /// There is no command to run and no program that shows notifications.
    case nothingCanRing
    /// Its end came while no process was waiting, such as after a reboot.
    case missed(Reading)
    case ringingFailed(StopwatchName, Fault)
    /// No process could be left waiting.
    case notArmed(StopwatchError)
}
