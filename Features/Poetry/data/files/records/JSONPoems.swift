/// One record of a JSON file, which is a poem or else an object around a list of them.
///
///     {"poems": [{"title": "Dusk", …}, {"title": "Dawn", …}]}
struct JSONPoems: Decodable {
    private enum CodingKeys: CodingKey {
        case poems, author
    }

    let records: [PoemDTO]

    init(from decoder: any Decoder) throws {
        let object = try decoder.container(keyedBy: CodingKeys.self)
        guard object.contains(.poems) else {
            records = [try JSONPoem(from: decoder).record]
            return
        }

        let author = try object.decodeIfPresent(String.self, forKey: .author)
        records = try object.decode([JSONPoem].self, forKey: .poems).map { poem in
            var record = poem.record
            record.author = record.author ?? author
            return record
        }
    }
}
