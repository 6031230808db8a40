import Testing

@testable import Accounts

struct KnownSourceStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func keepsSourcesInOrder(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let numbered = FileSignature(layout: "ofx", accountNumber: "4411", nameStem: "savings ofx")
        let plain = FileSignature(layout: "qif", accountNumber: nil, nameStem: "")
        let sources = [
            KnownSource(accountID: 2, signature: numbered),
            KnownSource(accountID: 1, signature: plain),
        ]

        try await home.usingPorts { try sources.forEach($0.knownSources.add) }

        #expect(try await home.usingPorts { try $0.knownSources.all() } == sources)
    }
}
