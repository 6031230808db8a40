import CoreDomain
import CorePresentation

extension Movie: JSONConvertible {
    var json: JSON {
        [
            "id": id,
            "title": facts.title,
            "year": facts.year,
            "directors": facts.directors,
            "genres": facts.genres,
            "overview": facts.overview,
        ]
    }
}

extension History: JSONConvertible {
    var json: JSON {
        [
            "id": movie.id,
            "title": movie.title,
            "year": movie.year,
            "rating": rating?.stars,
            "watchlisted_on": watchlistedOn,
            "last_seen": lastSeen,
            "times_seen": viewings.count,
        ]
    }

    /// `rating` is the user's, out of 5, and `score` the public's, out of 10.
    var detailedJSON: JSON {
        [
            "id": movie.id,
            "title": movie.title,
            "original_title": movie.otherTitle,
            "year": movie.year,
            "runtime": movie.runtime,
            "directors": movie.directors,
            "cast": movie.cast,
            "genres": movie.genres,
            "overview": movie.overview,
            "score": movie.score,
            "votes": movie.votes,
            "poster": movie.poster,
            "imdb_id": movie.ids.imdb,
            "tmdb_id": movie.ids.tmdb,
            "letterboxd_uri": movie.ids.letterboxd,
            "watchlisted_on": watchlistedOn,
            "rating": rating?.stars,
            "rated_on": ratedOn,
            "viewings": viewings,
            "attribution": movie.isFromTMDB ? Movie.tmdbNotice : nil,
        ]
    }
}

extension Viewing: JSONConvertible {
    var json: JSON {
        [
            "viewing": id,
            "date": day,
            "rating": rating?.stars,
            "note": note,
            "rewatch": isRewatch,
            "tags": tags,
            "link": link,
        ]
    }
}

extension DiaryEntry: JSONConvertible {
    var json: JSON {
        [
            "viewing": viewing.id,
            "id": movie.id,
            "title": movie.title,
            "year": movie.year,
            "date": viewing.day,
            "rating": viewing.rating?.stars,
            "rewatch": viewing.isRewatch,
            "note": viewing.note.isEmpty ? nil : viewing.note,
            "tags": viewing.tags.isEmpty ? nil : viewing.tags,
        ]
    }
}

extension Statistics: JSONConvertible {
    var json: JSON {
        [
            "year": year,
            "films": films,
            "viewings": viewings,
            "minutes": minutes,
            "watchlist": watchlist,
            "average_rating": averageRating?.rounded(places: 2),
            "by_year": byYear.map { item in ["year": item.key, "count": item.count] as JSON },
            "by_month": byMonth.map { item in ["month": item.key, "count": item.count] as JSON },
            "top_directors": byDirector.map { item in
                ["director": item.key, "count": item.count] as JSON
            },
            "by_decade": byDecade.map { item in ["decade": item.key, "count": item.count] as JSON },
            "by_genre": byGenre.map { item in ["genre": item.key, "count": item.count] as JSON },
            "by_rating": byRating.map { item in
                ["rating": item.key.stars, "count": item.count] as JSON
            },
        ]
    }
}
