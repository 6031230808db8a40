import CoreDomain

/// Remembers when the bank's server was asked. Undo does not take that back.
protocol BankRequestLog {
    func count(in times: ClosedRange<Timestamp>) throws -> Int

    func note(at time: Timestamp) throws

    func forget(before time: Timestamp) throws
}
