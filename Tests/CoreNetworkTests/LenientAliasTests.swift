import CoreNetwork
import Foundation
import Testing

/// This file must not import CoreDomain, where `Lenient` lives.
struct LenientAliasTests {
    @Test func lenientIsUsableWithCoreNetworkAlone() throws {
        let json = Data(#"[1, "two", 3]"#.utf8)

        let elements = try JSONDecoder().decode([Lenient<Int>].self, from: json)

        #expect(elements.map(\.value) == [1, nil, 3])
    }
}
