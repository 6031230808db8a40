import CoreDomain

/// Keeps the requests to the server within its daily limit.
///
///     try RequestAllowance(log: requests, now: now).spendOne(ofPlanned: 3)
struct RequestAllowance {
    /// The SimpleFIN Bridge may disable an access that goes well past this.
    static let requestsPerDay = 24

    private static let day = Duration.seconds(24 * 60 * 60)

    let log: any BankRequestLog
    let now: Timestamp

    /// Counts a request that is about to be sent, provided that all planned ones still fit.
    func spendOne(ofPlanned planned: Int) throws {
        guard planned <= Self.requestsPerDay else { throw AccountsError.bank(.tooFarBack) }

        let dayAgo = now + (.zero - Self.day)
        // Requests lie in the future once the clock has been set back, and they still count.
        let spent = try log.count(in: dayAgo...(now + Self.day))
        guard spent + planned <= Self.requestsPerDay else {
            throw AccountsError.bank(.tooManyRequests)
        }

        try log.forget(before: dayAgo)
        try log.note(at: now)
    }
}
