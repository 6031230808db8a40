import CoreDomain

@testable import Accounts

struct FakeBankRequestLog: BankRequestLog {
    typealias Table = [Timestamp]

    let storage: FakeStorage

    func count(in times: ClosedRange<Timestamp>) -> Int {
        storage.lasting.bankRequests.count(where: times.contains)
    }

    func note(at time: Timestamp) {
        storage.lasting.bankRequests.append(time)
    }
}
