import CoreDomain
import CoreNetwork

/// Fetches the euro reference rates of the European Central Bank.
struct ECBRateSource: RateSource {
    static let address = "https://www.ecb.europa.eu/stats/eurofxref"

    /// The whole history is under a megabyte, which a slow line brings in a minute.
    private static let deadline = Duration.seconds(60)

    private let client: APIClient

    init(address: String, transport: any HTTPTransport, time: any TimeSource) {
        client = APIClient(
            baseURL: address,
            limits: APIClient.Limits(deadline: Self.deadline),
            transport: transport,
            time: time
        )
    }

    func history() async -> Result<[ExchangeRate], AccountsError> {
        let endpoint = Endpoint(.get, "\(ECBRateFile.name)") { body in [UInt8](body) }
        let reply = await client.send(endpoint).mapError { $0.fault(service: "The ECB") }
        do throws(Fault) {
            return .success(try ECBRateFile.rates(inZip: try reply.get()))
        } catch {
            return .failure(.fault(error))
        }
    }
}
