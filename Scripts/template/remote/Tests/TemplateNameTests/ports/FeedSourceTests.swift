import CoreNetwork
import TestSupport
import Testing

@testable import TemplateName

/// The contract of the port, which the fake must keep as well as the HTTP adapter does.
struct FeedSourceTests {
    enum Adapter: CaseIterable {
        case fake, http

        /// A source whose server publishes Ferns and Ivy.
        var workingSource: any FeedSource {
            switch self {
            case .fake:
                return FakeFeedSource(answer: .success(["Ferns", "Ivy"]))
            case .http:
                let reply = HTTPResponse(#"[{"text": "Ferns"}, {"text": "Ivy"}]"#)
                let client = APIClient(
                    baseURL: "https://feed.example",
                    transport: FakeTransport(answers: [.success(reply)]),
                    time: ManualClock()
                )
                return HTTPFeedSource(client: client)
            }
        }

        var sourceWithoutServer: any FeedSource {
            switch self {
            case .fake:
                FakeFeedSource(answer: .failure(.noServer))
            case .http:
                HTTPFeedSource(client: nil)
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func givesTheTextsInOrder(adapter: Adapter) async throws {
        #expect(try await adapter.workingSource.fetch().get() == ["Ferns", "Ivy"])
    }

    @Test(arguments: Adapter.allCases)
    func saysWhenNoServerIsSet(adapter: Adapter) async {
        #expect(await adapter.sourceWithoutServer.fetch().failure == .noServer)
    }
}
