import CoreFeature
import CoreNetwork

extension TemplateNameContainer {
    static let addressVariable = "SATCHEL_TEMPLATE_NAME_URL"

    var readFeed: ReadFeedUseCase {
        let address = platform.environment[Self.addressVariable]
        let client = address.map {
            APIClient(baseURL: $0, transport: platform.http, time: platform.time)
        }
        return ReadFeedUseCase(
            feed: CachedFeedRepository(client: client, database: platform.database)
        )
    }
}
