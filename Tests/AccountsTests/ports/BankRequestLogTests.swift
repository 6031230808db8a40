import CoreDomain
import TestSupport
import Testing

@testable import Accounts

/// The contract of `BankRequestLog`.
struct BankRequestLogTests {
    @Test(arguments: Household.Adapter.allCases)
    func countsRequestsUntilTheyAreForgotten(adapter: Household.Adapter) async throws {
        let home = try Household(adapter)
        let earlier = home.time.now.wall
        let later = earlier + .seconds(60)

        let counts = try await home.books.writeWithoutUndo(\.bankRequests) { requests in
            try [earlier, later, later].forEach(requests.note)
            let all = try requests.count(in: earlier...later)
            let first = try requests.count(in: earlier...earlier)
            try requests.forget(before: later)
            return [all, first, try requests.count(in: earlier...later)]
        }.get()

        #expect(counts == [3, 1, 2])
    }

    @Test(arguments: Household.Adapter.allCases)
    func undoDoesNotTakeBackARequest(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let now = home.time.now.wall
        try await home.books.writeWithoutUndo(\.bankRequests) { try $0.note(at: now) }.get()

        try await home.undo()

        let count = await home.books.read(\.bankRequests) { try $0.count(in: now...now) }
        #expect(count == .success(1))
    }
}
