import CoreDomain

@testable import Accounts

/// The times of the requests to the bank, in memory.
struct FakeBankRequestLog: BankRequestLog {
    typealias Table = [Timestamp]

    let storage: FakeStorage

    func count(in times: ClosedRange<Timestamp>) -> Int {
        storage.lasting.bankRequests.count(where: times.contains)
    }

    func note(at time: Timestamp) {
        storage.lasting.bankRequests.append(time)
    }

    func forget(before time: Timestamp) {
        storage.lasting.bankRequests.removeAll { $0 < time }
    }
}
