/// What the program tells the shell that started it.
struct ExitStatus: Equatable {
    static let success = ExitStatus(code: 0)
    static let failure = ExitStatus(code: 1)
    static let wrongUsage = ExitStatus(code: 2)

    let code: Int32

    /// Shells report an end by a signal as 128 plus the signal's number.
    static func ended(by signal: Int32) -> ExitStatus {
        ExitStatus(code: 128 + signal)
    }
}
